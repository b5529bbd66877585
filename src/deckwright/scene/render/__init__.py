"""Pages as plain SVG, PNG and PDF."""
