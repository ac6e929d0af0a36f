"""The course: one plain module per lesson."""
