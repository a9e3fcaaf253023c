"""Reading and writing word lists, as people really keep them."""
