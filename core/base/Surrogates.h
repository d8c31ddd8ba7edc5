#pragma once

#include <string>

namespace daybook {

/// Turns each `\ud83d` that lacks its other half into `\ufffd`, and says whether there was one. JavaScript and Python
/// write such JSON after cutting a text in the middle of an emoji, and the parser would refuse all of it.
bool mendSurrogateEscapes(std::string &json);

} // namespace daybook
