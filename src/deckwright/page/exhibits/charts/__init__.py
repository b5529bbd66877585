"""Chart layout. Each family settles a `Chart`, and the preview is drawn from that alone."""
