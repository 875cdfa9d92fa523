"""The world's maps of river status, floods and land, as the Explorer's layers draw them."""
