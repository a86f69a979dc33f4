#pragma once

#include "models/run/Config.h"
#include "models/run/Finding.h"
#include "models/run/Source.h"

#include <memory>
#include <variant>

namespace lockstep {

/// What every kind of item has.
struct ItemInfo {
    std::string name;
    std::string format; ///< the dialect or file format, such as "megatron" or "csv"
    std::vector<Source> sources; ///< the logs first, then files that gave only config
    Config config;
    std::vector<Finding> findings;
};

struct Run;
struct OutputFile;
struct Serving;

using RunPtr = std::shared_ptr<const Run>;
using OutputFilePtr = std::shared_ptr<const OutputFile>;
using ServingPtr = std::shared_ptr<const Serving>;

/// One piece of evidence: a training run, a file of inference outputs or a serving result. It points to what never
/// changes, so copies are cheap.
class Item {
public:
    Item() = default;
    template <typename Kind>
    Item(std::shared_ptr<Kind> content)
        : m_info(content.get())
        , m_content(std::shared_ptr<const Kind>(std::move(content)))
    {
    }

    explicit operator bool() const { return m_info != nullptr; }
    const ItemInfo& operator*() const { return *m_info; }
    const ItemInfo* operator->() const { return m_info; }

    template <typename Kind>
    bool is() const
    {
        return m_info && std::holds_alternative<std::shared_ptr<const Kind>>(m_content);
    }
    /// Null when it is of another kind.
    template <typename Kind>
    std::shared_ptr<const Kind> as() const
    {
        return is<Kind>() ? std::get<std::shared_ptr<const Kind>>(m_content) : nullptr;
    }

    bool isSameKind(const Item& other) const { return m_content.index() == other.m_content.index(); }

    /// The same content under another name, config or findings.
    Item with(ItemInfo info) const;

    bool operator==(const Item& other) const { return m_info == other.m_info; }

private:
    const ItemInfo* m_info = nullptr;
    std::variant<RunPtr, OutputFilePtr, ServingPtr> m_content;
};

} // namespace lockstep
