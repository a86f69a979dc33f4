#pragma once

#include "models/readers/json/JsonValue.h"

#include <array>

// What the fields of a record of answers are, by their names and values.
namespace lockstep {

/// Those that are read as the reply, in the order of preference. First come names that only a model's own text has:
/// evaluations keep the expected answer under the plainer ones. Beside any other, `text` is what was asked.
inline constexpr auto AnswerFields = std::to_array<std::string_view>(
    {"generated_text", "output_text", "prediction", "predict", "generation", "model_output", "model_response",
     "model_answer", "response", "responses", "output", "outputs", "completion", "text"});
/// Those that hold what was asked, in the order in which they make the prompt.
inline constexpr auto QuestionFields = std::to_array<std::string_view>(
    {"system", "instruction", "prompt", "messages", "input", "inputs", "question", "query"});
inline constexpr auto IdFields = std::to_array<std::string_view>({"custom_id", "prompt_id", "question_id", "task_id"});

bool isAnswerField(std::string_view name);
bool isQuestionField(std::string_view name);
/// A question or its id.
bool isPromptField(std::string_view name);
/// It says that the file is about training.
bool isTrainingField(std::string_view name);
/// Data sets keep their own texts under such a name.
bool isPlainAnswerField(std::string_view name);
/// What the model was given beside the question, such as an image or a context.
bool isInputField(const JsonValue& field);
bool isNamedLikeReply(const std::string& name);
bool isNamedLikeExpected(const std::string& name);
/// Whether it may be what the model said, whichever field is read as that.
bool couldBeReply(const JsonValue& field);
/// Whether it is named like what a model makes, and has other words than the reply.
bool isOtherOutput(const JsonValue& field, const JsonValue& reply);
/// Whether it is what an embedding model or a ranker makes of a text.
bool scoresText(const JsonValue& field);
bool isLatencyField(const JsonValue& field);

/// The first record of a JSON text or of a table with a header. It has no items if the text is neither.
JsonValue firstRecordOf(std::string_view head);
/// Of these, the one that is read as the reply; empty if none is.
std::string_view replyFieldAmong(const std::vector<std::string>& names);

} // namespace lockstep
