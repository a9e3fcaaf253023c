"""The stage: keys, calls, the board and its proof."""
