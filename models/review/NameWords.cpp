#include "models/review/NameWords.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace lockstep {
namespace {

enum Sign { PlainLayout = 1, Uncompiled, Base, Named };

/// `base` after one of these, or in a folder that has other sizes, is the size of a model.
const QStringList ModelsWithBase = {"bert",    "roberta", "albert", "deberta",  "electra", "ernie",
                                    "vit",     "deit",    "beit",   "swin",     "t5",      "bart",
                                    "whisper", "clip",    "gpt2",   "convnext", "xlnet",   "transformer"};
const QStringList OtherSizes = {"tiny", "small", "medium", "large", "xl", "huge"};

QStringList splitWords(QString text)
{
    static const QRegularExpression humps("(?<=[a-z]{2})(?=[A-Z][a-z])");
    static const QRegularExpression negated(
        "(?<![a-z])(?:no|without|wo)[-_ ]+(cinn|compile[dr]?)|(cinn|compiler?)[-_= ]+(?:off|false|0)");
    static const QRegularExpression word("基线|基准|标杆|参考|[a-z0-9]+|(?:(?!基线|基准|标杆|参考)[^\\x00-\\x7f])+");
    text = text.replace(humps, " ").toLower().replace(negated, "no\\1\\2");
    QStringList words;
    for (auto matches = word.globalMatch(text); matches.hasNext();)
        words << matches.next().captured();
    return words;
}

/// Each run's folders below those that all runs share, then its name.
std::vector<QStringList> distinctWords(const std::vector<Item>& runs)
{
    std::vector<QStringList> folders;
    for (const Item& run : runs) {
        const std::string path = run->sources.empty() ? std::string() : run->sources.front().displayPath();
        folders.push_back(QString::fromStdString(path).split(u'/'));
        folders.back().removeLast();
    }
    qsizetype shared = folders.empty() ? 0 : folders.front().size();
    for (const QStringList& folder : folders)
        shared = std::min(shared, std::ranges::mismatch(folder, folders.front()).in1 - folder.begin());

    std::vector<QStringList> words;
    words.reserve(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i)
        words.push_back(splitWords(folders[i].mid(shared).join(u' ') + u' ' + QString::fromStdString(runs[i]->name)));
    return words;
}

std::optional<Sign> signOf(const QStringList& words, qsizetype index, bool sizesVary)
{
    static const QRegularExpression named("^(baselines?|ref|reference|golden|gold|基线|基准|标杆|参考)\\d*$");
    static const QRegularExpression uncompiled("^(nocinn|eager|nocompile[dr]?|uncompiled)$");
    const QString& word = words[index];
    if (named.match(word).hasMatch())
        return Named;
    if (uncompiled.match(word).hasMatch())
        return Uncompiled;
    const bool followsModel = index > 0 && ModelsWithBase.contains(words[index - 1]);
    if (word == u"base" && !sizesVary && !followsModel)
        return Base;
    return {};
}

} // namespace

std::vector<NameWords> nameWordsOf(const std::vector<Item>& runs)
{
    const std::vector<QStringList> all = distinctWords(runs);
    const bool sizesVary = std::ranges::any_of(all, [](const QStringList& words) {
        return !words.contains("base") && std::ranges::find_first_of(words, OtherSizes) != words.end();
    });
    static const QRegularExpression plainLayout("\\b(dp ?\\d+ ?)?[tm]p ?1 ?pp ?1(?!\\d)|\\bpp ?1 ?[tm]p ?1(?!\\d)");

    std::vector<NameWords> result;
    for (const QStringList& words : all) {
        NameWords& name = result.emplace_back();
        for (qsizetype i = 0; i < words.size(); ++i) {
            if (const auto sign = signOf(words, i, sizesVary))
                name.baselineSigns.insert(*sign);
            else
                name.words.insert(words[i].toStdString());
        }
        if (plainLayout.match(words.join(u' ')).hasMatch())
            name.baselineSigns.insert(PlainLayout);
    }
    return result;
}

bool isStatedSign(int sign)
{
    return sign >= Base;
}

bool isCaseWord(const std::string& word)
{
    static const QRegularExpression layout("^(\\d+|((tp|pp|dp|cp|ep|mp|ga|n|c)\\d*)+)$");
    return !layout.match(QString::fromStdString(word)).hasMatch();
}

std::string withoutRepeatNumber(const std::string& name)
{
    static const QRegularExpression repeat(
        "(?:^|[-_./ ])(?:(?:run|rep|trial|try)[-_]?\\d+|(?:rerun|repeat|again)[-_]?\\d*)(?=$|[-_./ ])",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(name).remove(repeat).toStdString();
}

} // namespace lockstep
