"""The zip of XML parts that every Office file is."""
