"""Rules about what a page shows: where its words lie, what is behind them, and what covers them."""
