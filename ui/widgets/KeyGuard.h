#pragma once

#include <QObject>
#include <QPointer>

namespace daybook {

/// Keeps two kinds of key from doing harm, in every text field of the app: Enter and Esc while an input method is still
/// composing a word, and Ctrl+K, to which Qt gives the meaning "delete the rest of the line".
class KeyGuard final : public QObject
{
public:
    /// A field with this property set has a use of its own for Ctrl+K.
    static constexpr const char *TakesLinkKey = "takesLinkKey";

    explicit KeyGuard(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPointer<QObject> m_composing;
};

} // namespace daybook
