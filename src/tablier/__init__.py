"""Board games in the browser. The public surface is the command and the routes in docs/api.md."""
