"""What Python source defines and reaches."""
