"""The command line, the MCP server and the web page. Each calls the API."""
