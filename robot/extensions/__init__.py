"""The owner's own tools: Python files, and MCP servers."""
