"""What each screen shows and what each input does. Nothing here touches the DOM."""
