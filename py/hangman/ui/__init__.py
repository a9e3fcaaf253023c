"""The app: navigation, and one folder for each feature. Effects come in through `ports`."""
