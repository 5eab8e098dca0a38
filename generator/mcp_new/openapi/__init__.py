"""Read an OpenAPI description into one language-neutral record per operation."""
