"""The Galaxy's Most Wanted: five scenarios, and the campaign that joins them."""
