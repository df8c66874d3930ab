// Puts the English words back into their index. They travel front-coded, at half the size
// (game/site/front_coding.py), and this runs while there is no Python yet.

const END = 224; // ends a word. What it has above this, the next word drops from its end

function fill(pack, shelves, coded) {
  const word = new Uint8Array(256 - END);
  let length = 0;
  for (let at = 0; at < coded.length; at++) {
    const byte = coded[at];
    if (byte < END) {
      word[length++] = byte;
    } else {
      const shelf = shelves[length];
      const first = shelf.start++;
      for (let place = 0; place < length; place++) pack[first + place * shelf.count] = word[place];
      length -= byte - END;
    }
  }
}

/** The same list of [path, bytes], in which each hollow index has been filled. */
export function withWordsInPlace(files) {
  const named = new Map(files);
  for (const [path, pack] of files.filter(([path]) => named.has(`${path}.words`))) {
    const shelves = JSON.parse(new TextDecoder().decode(named.get(`${path}.shelves`)));
    fill(pack, shelves, named.get(`${path}.words`));
  }
  return files;
}
