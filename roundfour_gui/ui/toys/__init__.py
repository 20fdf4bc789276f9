"""Shows any toy in a widget, in 3D or flat."""
