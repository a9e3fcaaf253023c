"""What the browser keeps, as versioned documents."""
