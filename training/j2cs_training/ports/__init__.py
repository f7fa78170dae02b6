"""What real ports did: pairs their classes, functions and statements, and aligns the APIs in them."""
