"""An MCP server. Import nothing here: this file runs before stdout is guarded."""
