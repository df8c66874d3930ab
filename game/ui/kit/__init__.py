"""Building blocks for the views: elements, dialogs, forms and files."""
