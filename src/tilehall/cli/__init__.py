"""The `tilehall` command. Each module imports what is slow inside its commands, so that help is quick."""
