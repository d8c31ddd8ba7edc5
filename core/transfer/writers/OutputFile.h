#pragma once

#include "core/base/Strings.h"

#include <QFile>

#include <string_view>

namespace daybook::transfer {

/// A file of an export. Every member throws StorageFailure, so that a full disk cannot go unnoticed.
class OutputFile
{
public:
    explicit OutputFile(const QString &path);

    void write(std::string_view bytes);
    void write(const QString &text) { write(text.toStdString()); }
    void close();

private:
    void flush();
    void check(bool succeeded) const;

    QFile m_file;
    std::string m_buffer;
};

} // namespace daybook::transfer
