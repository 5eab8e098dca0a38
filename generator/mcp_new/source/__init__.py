"""Where the template is, which version it is, and how to get an older one."""
