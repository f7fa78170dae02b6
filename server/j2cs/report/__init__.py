"""How hard a source tree is to port: what it uses, what that becomes, and in which order to go."""
