"""Write projects and components from the template. The only layer that imports Copier."""
