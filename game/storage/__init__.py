"""What a device keeps, and the formats that leave it. The browser's stores are passed in."""
