"""From scenes to a PowerPoint file. The XML and the zip are written directly."""
