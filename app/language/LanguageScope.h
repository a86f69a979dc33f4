#pragma once

#include "app/language/Language.h"

namespace lockstep {

/// While it lives, tr() gives this language; scopes nest. For the main thread, while no other words anything.
///
/// Qt translates only through an application object, so a scope that isn't English makes one if there is none. To make
/// one of your own, do so inside an English scope, which takes that one away.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    Language m_outer;
};

Language currentLanguage();

} // namespace lockstep
