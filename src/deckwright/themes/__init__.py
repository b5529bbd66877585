"""The bundled themes: colours, type and the composition that goes with each name."""
