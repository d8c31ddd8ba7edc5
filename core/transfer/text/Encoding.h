#pragma once

#include "core/base/Result.h"
#include "core/base/Strings.h"

#include <memory>
#include <string>

namespace daybook::transfer {

constexpr QStringView Utf8Name = u"UTF-8";

/// ICU's guess at the encoding of text that is not UTF-8. Empty if it has none.
QString guessEncoding(const QByteArray &sample);

/// Turns text in any encoding that ICU knows into UTF-8, piece by piece.
class Decoder
{
public:
    /// Fails if there is no such encoding.
    static Result<Decoder> forName(const QString &name);

    Decoder(Decoder &&other) noexcept;
    Decoder &operator=(Decoder &&other) noexcept;
    ~Decoder();

    bool isUtf8() const;
    /// ASCII characters take several bytes, as in UTF-16.
    bool isWide() const;

    void reset();
    /// An empty `piece` is the end of the text. False at invalid bytes, and `utf8` is then what came before them.
    bool decode(const QByteArray &piece, std::string &utf8);

private:
    Decoder();

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace daybook::transfer
