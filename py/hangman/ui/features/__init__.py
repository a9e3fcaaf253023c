"""One folder for each feature. None imports another; `feature_table` names them."""
