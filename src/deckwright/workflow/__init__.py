"""The engine: it runs a workflow's stages, judges their files and recovers. It knows nothing about slides."""
