// Finds the sources that fail the link check for lack of an allowed pair.
//
// The link check tells names apart by a digest, and a source that has seen a
// pair gives both of its names one digest. A source that has not seen the pair
// may so disagree with one that has, even if they use the very same name.

#ifndef CONSTHASH_TOOL_SCAN_UNSEENPAIRS_H
#define CONSTHASH_TOOL_SCAN_UNSEENPAIRS_H

#include "tool/driver/CompileCommand.h"
#include "tool/driver/Markers.h"
#include "llvm/ADT/MapVector.h"
#include <map>
#include <set>

namespace consthash {

/// It owns no text.
class UnseenPairs {
public:
  struct Source {
    llvm::StringRef Path;
    /// Sources share a *view* if they have seen the same pairs, and either all
    /// or none of them carry the link check. A project has few views.
    unsigned View;
  };

  /// \p CanCarryCheck is about the compiler and the target.
  Source addSource(llvm::StringRef Path, const CompileCommand &Build,
                   bool CanCarryCheck, llvm::ArrayRef<AllowedPair> Seen);
  /// \p Use is a position in the list that report gets.
  void addUse(const Source &From, size_t Use) {
    FirstSource.insert({{Use, From.View}, From.Path});
  }

  /// Returns whether there was an error: a disagreement of two sources that
  /// both carry the link check. Any other gets a warning.
  bool report(llvm::ArrayRef<NameUse> Uses,
              llvm::ArrayRef<AllowedPair> Allowed) const;

private:
  using View =
      std::pair<bool, std::set<std::pair<llvm::StringRef, llvm::StringRef>>>;

  std::map<View, unsigned> Views;
  /// For a use and a view, the first source that had them.
  llvm::MapVector<std::pair<size_t, unsigned>, llvm::StringRef> FirstSource;
};

} // namespace consthash

#endif
