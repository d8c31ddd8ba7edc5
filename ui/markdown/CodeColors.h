#pragma once

#include <QTextLayout>

namespace daybook::markdown {

/// The colours of one line of code: comments, strings, numbers and the keywords that the usual languages share.
/// `language` is what follows the fence. Plain text and logs get none.
QList<QTextLayout::FormatRange> codeColors(const QString &line, const QString &language);

} // namespace daybook::markdown
