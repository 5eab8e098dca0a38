"""A course in server authoring. The lessons are data, in template/workshop/."""
