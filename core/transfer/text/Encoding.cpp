#include "core/transfer/text/Encoding.h"

#include "core/base/Text.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <array>

namespace daybook::transfer {

QString guessEncoding(const QByteArray &sample)
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, decltype(&ucsdet_close)> detector(ucsdet_open(&status), ucsdet_close);
    ucsdet_setText(detector.get(), sample.constData(), int32_t(sample.size()), &status);
    const UCharsetMatch *match = ucsdet_detect(detector.get(), &status);
    const QString name = match ? QString::fromLatin1(ucsdet_getName(match, &status)) : QString();
    // As browsers do, since a curly quote beyond the sample would else become a control character.
    return name == u"ISO-8859-1" ? u"windows-1252"_s : name;
}

struct Decoder::State
{
    using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

    Converter source{nullptr, ucnv_close};
    Converter target{nullptr, ucnv_close};
    std::array<UChar, 1024> pivot{};
    UChar *pivotStart = pivot.data();
    UChar *pivotEnd = pivot.data();
    bool isAtStart = true;
};

Decoder::Decoder() : m_state(std::make_unique<State>()) {}
Decoder::Decoder(Decoder &&other) noexcept = default;
Decoder &Decoder::operator=(Decoder &&other) noexcept = default;
Decoder::~Decoder() = default;

Result<Decoder> Decoder::forName(const QString &name)
{
    Decoder decoder;
    State &state = *decoder.m_state;
    UErrorCode status = U_ZERO_ERROR;
    state.source.reset(ucnv_open(name.toUtf8().constData(), &status));
    state.target.reset(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(state.source.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    ucnv_setFromUCallBack(state.target.get(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (name.isEmpty() || status > U_ZERO_ERROR) {
        return Error{ErrorCode::Invalid, tr("\"%1\" is not the name of an encoding. Give one such as UTF-8, UTF-16LE, "
                                            "windows-1252, Shift_JIS or GB18030.")
                                             .arg(oneLine(name, 60))};
    }
    return decoder;
}

bool Decoder::isUtf8() const
{
    return ucnv_getType(m_state->source.get()) == UCNV_UTF8;
}

bool Decoder::isWide() const
{
    return ucnv_getMinCharSize(m_state->source.get()) > 1;
}

void Decoder::reset()
{
    m_state->isAtStart = true;
}

bool Decoder::decode(const QByteArray &piece, std::string &utf8)
{
    State &state = *m_state;
    // No byte gives more than one character, and the last piece may have left a few bytes over.
    utf8.resize(size_t(piece.size() + 16) * 4);
    char *written = utf8.data();
    const char *read = piece.constData();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(state.target.get(), state.source.get(), &written, written + utf8.size(), &read, read + piece.size(),
                   state.pivot.data(), &state.pivotStart, &state.pivotEnd, state.pivot.data() + state.pivot.size(),
                   UBool(std::exchange(state.isAtStart, false)), UBool(piece.isEmpty()), &status);
    const bool isValid = status <= U_ZERO_ERROR;
    if (!isValid) {
        // ICU stops with the characters before the fault still in its pivot.
        const UChar *pending = state.pivotStart;
        status = U_ZERO_ERROR;
        ucnv_fromUnicode(state.target.get(), &written, utf8.data() + utf8.size(), &pending, state.pivotEnd, nullptr,
                         UBool(false), &status);
    }
    utf8.resize(size_t(written - utf8.data()));
    return isValid;
}

} // namespace daybook::transfer
