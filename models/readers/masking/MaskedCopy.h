#pragma once

#include "models/sources/Secrets.h"
#include "models/sources/Streams.h"

class QIODevice;

namespace lockstep {

// Secrets in a whole file of any kind that is read: text in any encoding, events, workbooks, and what is compressed
// or packed. Both throw ReadError.

/// Of a damaged file, looks at what can be read.
bool holdsSecrets(std::shared_ptr<ByteStream> bytes, const std::string& name, const SecretMasker& masker,
                  const std::shared_ptr<ReadBudget>& budget);

/// The copy is packed as the file is, and its text is UTF-8. Throws at any damage, which a copy can't repeat.
void writeMaskedCopy(std::shared_ptr<ByteStream> bytes, const std::string& name, const SecretMasker& masker,
                     const std::shared_ptr<ReadBudget>& budget, QIODevice& copy);

} // namespace lockstep
