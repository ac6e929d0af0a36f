"""One plain module per lesson."""
