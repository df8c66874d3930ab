"""How each stored value in a backup, other than a game, joins the device's own."""

from collections.abc import Callable

from game.storage import daily, mistakes, results, settings
from game.storage.stores import Storage

# By the value's name, which is its key without the prefix. Each takes the backup's text, may raise
# ValueError for one that it cannot read, and changes nothing when given the same text again.
MERGERS: dict[str, Callable[[Storage, str], object]] = {
    settings.NAME: lambda storage, text: settings.Settings.parse(text).save(storage),
    daily.NAME: lambda storage, text: daily.Diary(storage).merge(text),
    mistakes.NAME: lambda storage, text: mistakes.Mistakes(storage).merge(text),
    results.STRIKES: lambda storage, text: results.Results(storage).merge_strikes(text),
    results.NAME: lambda storage, text: results.Results(storage).merge(text),
}
