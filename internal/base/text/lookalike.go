package text

import "strings"

// FromLookalikes undoes how a post that Letopis wrote keeps text from being read as tags and mentions.
var FromLookalikes = strings.NewReplacer("［", "[", "］", "]", "＜", "<", "＞", ">", "＠", "@", "｀", "`", "／", "/").Replace
