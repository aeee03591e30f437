#include "tool/catalog/MustExist.h"
#include "tool/catalog/Lookalike.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

/// Beyond this many missing names the cause is seldom typing, and a wide search
/// for each would take long. The rest get a narrow one.
static constexpr size_t WideSearches = 50;
static constexpr size_t NarrowEdits = 2;

/// LLVM would accept these, match nothing, and so turn the check off.
static Error refuseBlindGlob(StringRef Glob) {
  for (size_t I = 0; I < Glob.size(); ++I) {
    if (Glob[I] == '{')
      return errorAt({}, quoteText(Glob) +
                             " is not a valid glob: for {a,b} "
                             "repeat --must-exist, and for a brace write \\{");
    if (Glob[I] == '\\' && ++I == Glob.size())
      return errorAt({}, quoteText(Glob) +
                             " is not a valid glob: it ends in a backslash");
  }
  return Error::success();
}

Error MustExist::addGlob(StringRef Glob) {
  if (Error Failure = refuseBlindGlob(Glob))
    return Failure;
  // A canonical path has no capitals, so a glob that kept its own would be
  // blind.
  StringRef Lowered = StringRef(Glob.lower()).copy(GlobTexts);
  for (auto [Text, List] :
       {std::pair(Glob, &Globs), std::pair(Lowered, &PathGlobs)}) {
    Expected<GlobPattern> Pattern = GlobPattern::create(Text);
    if (!Pattern) {
      consumeError(Pattern.takeError());
      return errorAt({}, quoteText(Glob) + " is not a valid glob");
    }
    List->push_back(std::move(*Pattern));
  }
  return Error::success();
}

const Name *MustExist::findListed(const Name &Wanted) const {
  auto First = All.Table.find(Wanted.space(), Wanted.Value);
  return First && *First < All.listed().size() ? &All.Table[*First] : nullptr;
}

/// Each accent is three edits, so the search by edits would soon give up.
const Name *MustExist::findDecomposed(const Name &Wanted) const {
  if (isASCII(Wanted.Text))
    return nullptr;
  std::string Canonical = canonicalPath(Wanted.Text);
  const Name *Found = find_if(All.listed(), [&](const Name &Listed) {
    return !isASCII(Listed.Text) &&
           mayDifferByDecomposition(Canonical, canonicalPath(Listed.Text));
  });
  return Found == All.listed().end() ? nullptr : Found;
}

/// The right text is not enough if this macro would give it another value.
std::string MustExist::spellFix(const Name &Missing,
                                const Name &Nearest) const {
  std::string Text = quoteText(Nearest.Text);
  if (findListed({*Missing.Algo, Nearest.Text}))
    return Text;
  if (!All.ListedAlgo)
    return Text + ", with the adopted function";
  return (All.ListedAlgo->Macro + "(" + Text + "), as those are hashed with " +
          All.ListedAlgo->Name)
      .str();
}

const std::string &MustExist::adviceFor(const Name &Missing, bool IsAdopted) {
  auto [Entry, IsNew] =
      Advice.try_emplace({Missing.Algo, Missing.Text, IsAdopted});
  std::string &Words = Entry->second;
  if (!IsNew || All.listed().empty())
    return Words;

  const Name *Nearest =
      All.ListedAlgo ? findListed({*All.ListedAlgo, Missing.Text}) : nullptr;
  if (!Nearest && Advice.size() <= WideSearches)
    Nearest = findDecomposed(Missing);
  if (!Nearest) {
    if (!Nearby)
      Nearby.emplace(All.listed());
    size_t Edits = (Missing.Text.size() + 2) / 3;
    if (Advice.size() > WideSearches)
      Edits = std::min(Edits, NarrowEdits);
    Nearest = Nearby->nearest(Missing.Text, Edits);
  }
  if (!Nearest)
    return Words;

  if (Nearest->Text == Missing.Text && (IsAdopted || !All.ListedAlgo))
    return Words = "; that text is listed, but with the value " +
                   Nearest->hex().str().str() + ", and not " +
                   Missing.hex().str().str();

  std::string Fix =
      IsAdopted ? quoteText(Nearest->Text) : spellFix(Missing, *Nearest);
  std::string Difference = describeHiddenDifference(
      canonicalPath(Missing.Text), canonicalPath(Nearest->Text));
  return Words = "; did you mean " + Fix + (Difference.empty() ? "?" : "? ") +
                 Difference;
}

bool MustExist::reportIfMissing(const Name &Used, const Place &Where,
                                bool IsAdopted) {
  if (Globs.empty() || findListed(Used))
    return false;
  std::string Canonical = Used.canonicalText();
  if (none_of(Used.Algo->isPath() ? PathGlobs : Globs,
              [&](const GlobPattern &Glob) { return Glob.match(Canonical); }))
    return false;
  reportError(Where, quoteText(Used.Text) + " is in no list or asset folder" +
                         adviceFor(Used, IsAdopted));
  return true;
}

} // namespace consthash
