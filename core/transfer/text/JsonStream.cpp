#include "core/transfer/text/JsonStream.h"

#include "core/base/Limits.h"
#include "core/base/Surrogates.h"
#include "core/base/Text.h"

namespace daybook::transfer {
namespace {

/// The bytes of a TextFile, with halves of surrogate pairs mended.
class JsonBytes
{
public:
    explicit JsonBytes(TextFile &text) : m_text(text) {}

    int peek()
    {
        if (m_next == m_escapes.size()) {
            if (const int byte = m_text.peek(); byte != '\\')
                return byte;
            readEscapes();
        }
        return uchar(m_escapes[m_next]);
    }

    void get()
    {
        if (m_next < m_escapes.size())
            ++m_next;
        else
            m_text.get();
    }

private:
    /// All that follow each other, so that no pair is cut.
    void readEscapes()
    {
        m_escapes.clear();
        m_next = 0;
        while (m_text.peek() == '\\') {
            m_escapes += char(m_text.get());
            for (int left = m_text.peek() == 'u' ? 5 : 1; left > 0 && m_text.peek() != TextFile::End; --left)
                m_escapes += char(m_text.get());
        }
        mendSurrogateEscapes(m_escapes);
    }

    TextFile &m_text;
    std::string m_escapes;
    size_t m_next = 0;
};

/// Lets the JSON parser pull bytes from a file. One without a file is the end.
struct ByteIterator
{
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char *;
    using reference = char;

    JsonBytes *text = nullptr;

    char operator*() const { return char(text->peek()); }
    ByteIterator &operator++()
    {
        text->get();
        return *this;
    }
    bool isAtEnd() const { return !text || text->peek() == TextFile::End; }
    bool operator==(const ByteIterator &other) const { return isAtEnd() == other.isAtEnd(); }
};

/// Adds a member without the search through all others that makes a huge object take quadratic time.
Json &addMember(Json &object, const std::string &key)
{
    constexpr size_t SmallObject = 64;
    auto &members = object.get_ref<Json::object_t &>();
    if (members.size() < SmallObject)
        return members[key];
    return members.emplace_back(key, nullptr).second;
}

/// Notes the root's members, and builds the items of the wanted lists.
class ListSplitter final : public Json::json_sax_t
{
public:
    ListSplitter(TextFile &text, std::vector<std::string_view> lists, std::function<void(const JsonItem &)> visit,
                 OtherLists others = OtherLists::Skip)
        : m_text(text), m_lists(std::move(lists)), m_visit(std::move(visit)), m_others(others)
    {
    }

    JsonOutline run()
    {
        m_text.rewind();
        JsonBytes bytes(m_text);
        Json::sax_parse(ByteIterator{&bytes}, ByteIterator{}, this, Json::input_format_t::json, /*strict=*/true,
                        /*ignore_comments=*/true);
        return std::move(m_outline);
    }

    bool null() override { return scalar(nullptr); }
    bool boolean(bool value) override { return scalar(value); }
    bool number_integer(number_integer_t value) override { return scalar(value); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(value); }
    bool number_float(number_float_t value, const string_t &) override { return scalar(value); }
    bool string(string_t &value) override { return scalar(value); }
    bool binary(binary_t &) override { return false; }
    bool start_object(std::size_t) override { return enter(Json::value_t::object); }
    bool start_array(std::size_t) override { return enter(Json::value_t::array); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t &name) override
    {
        m_key = name;
        return true;
    }

    bool parse_error(std::size_t, const std::string &, const Json::exception &error) override
    {
        const QString cause = QString::fromUtf8(error.what()).section(u" - "_s, 1).section(u"; last read"_s, 0, 0);
        return fail(cause.isEmpty() ? QString::fromUtf8(error.what()) : cause);
    }

private:
    static constexpr int ItemDepth = 2;

    bool fail(const QString &cause)
    {
        m_outline.fault = Error{
            ErrorCode::Invalid,
            tr("The JSON is broken on line %1: %2.").arg(QString::number(m_text.lineNumber()), oneLine(cause, 200))};
        if (cause.contains(u"UTF-8"))
            m_outline.fault->message += u' ' + encodingAdvice();
        return false;
    }

    /// Where the value that starts now belongs, or nullptr if it is not kept.
    Json *slot()
    {
        if (m_depth == 1)
            return &addMember(m_outline.members, m_key);
        if (m_depth < ItemDepth || m_list.empty())
            return nullptr;
        if (m_open.empty()) {
            m_itemLine = m_text.lineNumber();
            return &m_item;
        }
        return m_open.back()->is_array() ? &m_open.back()->emplace_back() : &addMember(*m_open.back(), m_key);
    }

    template <typename T>
    bool scalar(const T &value)
    {
        if (Json *target = slot())
            *target = value;
        deliverIfWhole();
        return true;
    }

    bool enter(Json::value_t type)
    {
        if (m_depth >= limits::JsonDepth)
            return fail(tr("it is nested more than %1 deep").arg(limits::JsonDepth));
        if (m_depth == 0 && type == Json::value_t::array) {
            m_depth = 1;
            m_key = RootList;
        }
        if (Json *target = slot()) {
            *target = Json(type);
            if (m_depth >= ItemDepth) {
                m_open.push_back(target);
                // Growing an ordered object copies all that is below it.
                if (target->is_object())
                    target->get_ref<Json::object_t &>().reserve(16);
            } else if (target->is_array() && !startList()) {
                return false;
            }
        }
        ++m_depth;
        return true;
    }

    bool startList()
    {
        const auto wanted = std::ranges::find_if(m_lists, [this](auto list) { return isSameKey(list, m_key); });
        m_otherList = m_others == OtherLists::Read ? m_key : std::string();
        m_list = wanted == m_lists.end() ? m_otherList : *wanted;
        m_itemNumber = 0;
        return m_visit || m_outline.members.size() > 8 || !m_outline.members.contains("format")
               || !m_outline.members.contains("version");
    }

    bool leave()
    {
        if (--m_depth < ItemDepth)
            m_list = {};
        if (!m_open.empty())
            m_open.pop_back();
        deliverIfWhole();
        return true;
    }

    void deliverIfWhole()
    {
        if (m_depth != ItemDepth || m_list.empty())
            return;
        const QString list = fromUtf8(m_list);
        m_visit({m_list, m_item, m_where.arg(QString::number(m_itemLine), QString::number(++m_itemNumber), list)});
    }

    TextFile &m_text;
    std::vector<std::string_view> m_lists;
    std::function<void(const JsonItem &)> m_visit;
    OtherLists m_others;
    std::string m_otherList;
    const QString m_where = tr("line %1, item %2 of %3");
    JsonOutline m_outline;

    int m_depth = 0;
    std::string m_key;
    std::string_view m_list;
    Json m_item;
    std::vector<Json *> m_open;
    qint64 m_itemLine = 0;
    qint64 m_itemNumber = 0;
};

} // namespace

JsonOutline outlineJson(TextFile &text)
{
    return ListSplitter(text, {}, {}).run();
}

Result<> readJsonLists(TextFile &text, const std::vector<std::string_view> &lists,
                       const std::function<void(const JsonItem &)> &visit, OtherLists others)
{
    const JsonOutline outline = ListSplitter(text, lists, visit, others).run();
    if (outline.fault)
        return *outline.fault;
    for (const std::string_view name : lists) {
        const Json *list = findMember(outline.members, name);
        if (list && !list->is_array() && !list->is_null())
            return Error{ErrorCode::Invalid,
                         tr("\"%1\" is not a list.").arg(QLatin1StringView(name.data(), name.size()))};
    }
    return {};
}

bool isSameKey(std::string_view a, std::string_view b)
{
    const auto takeLetter = [](std::string_view &key) {
        key.remove_prefix(std::min(key.find_first_not_of("_- "), key.size()));
        if (key.empty())
            return -1;
        const int letter = uchar(key.front());
        key.remove_prefix(1);
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    for (;;) {
        const int letter = takeLetter(a);
        if (letter != takeLetter(b))
            return false;
        if (letter < 0)
            return true;
    }
}

const Json *findMember(const Json &object, std::string_view key)
{
    if (!object.is_object())
        return nullptr;
    const auto &members = object.get_ref<const Json::object_t &>();
    auto found = std::ranges::find_if(members, [key](const auto &each) { return each.first == key; });
    if (found == members.end())
        found = std::ranges::find_if(members, [key](const auto &each) { return isSameKey(each.first, key); });
    return found == members.end() ? nullptr : &found->second;
}

} // namespace daybook::transfer
