#pragma once

#include <clocale>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace lockstep {

/// libarchive converts names to the locale's encoding, and loses those that don't fit it.
class Utf8Locale {
public:
#ifndef _WIN32
    Utf8Locale()
    {
        static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        m_previous = uselocale(utf8);
    }
    ~Utf8Locale() { uselocale(m_previous); }

private:
    locale_t m_previous;
#endif
};

} // namespace lockstep
