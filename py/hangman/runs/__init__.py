"""Words to play through, and the one way of playing through them."""
