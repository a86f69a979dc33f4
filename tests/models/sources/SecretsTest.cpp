#include "models/sources/Secrets.h"

#include "tests/support/Catch.h"

using namespace lockstep;

TEST_CASE("A secret is masked by its name, in whatever syntax, and nothing around it is")
{
    const auto [text, masked] = GENERATE(table<std::string, std::string>({
        {"export HF_TOKEN=abcdef # mine", "export HF_TOKEN=MASKED # mine"},
        {"A=1;WANDB_API_KEY=a,b;LR=3", "A=1;WANDB_API_KEY=MASKED;LR=3"},
        {"KEY=${OPENAI_API_KEY:-abcdef}", "KEY=${OPENAI_API_KEY:-MASKED}"},
        {"  wandb_api_key ........ abc\x1B[0m", "  wandb_api_key ........ MASKED\x1B[0m"},
        {"run.py --hub-token \\\n abcdef --lr 3", "run.py --hub-token \\\n MASKED --lr 3"},
        {"[\"--api_key\",\n \"abc\", \"x\"]", "[\"--api_key\",\n \"MASKED\", \"x\"]"},
        {"{'db': {'password': 'a b\\'c', 'port': 1}}", "{'db': {'password': 'MASKED', 'port': 1}}"},
        {R"({"args": "{\"clientSecret\": \"abc\"}"})", R"({"args": "{\"clientSecret\": \"MASKED\"}"})"},
        {R"({"password": 123456})", R"({"password": 0})"},
        {"api_key:\n  desc: null\n  value: abc\n", "api_key:\n  desc: null\n  value: MASKED\n"},
        {"Namespace(api_key=['abc', 'def'], n=1)", "Namespace(api_key=['MASKED', 'MASKED'], n=1)"},
        {"-H 'Authorization: Bearer abc'", "-H 'Authorization: Bearer MASKED'"},
        {"https://al:p@ss@host/a?sig=abc&v=1", "https://al:MASKED@host/a?sig=MASKED&v=1"},
        {"wandb login --relogin 0123456789abcdef", "wandb login --relogin MASKED"},
        {"swanlab login -k 0123456789abcdef", "swanlab login -k MASKED"},
        {"obsutil config -i=abc -k=def -e=host", "obsutil config -i=MASKED -k=MASKED -e=host"},
        {"ossutil64 config -e host -i $ID \\\n -k 'def'", "ossutil64 config -e host -i $ID \\\n -k 'MASKED'"},
        {"coscmd config -a abc -s def -b logs", "coscmd config -a MASKED -s MASKED -b logs"},
        {"aws configure set aws_secret_access_key abc", "aws configure set aws_secret_access_key MASKED"},
        {"mc alias set s3 https://host abc def", "mc alias set s3 https://host MASKED MASKED"},
        {"OBS_AK=abcdef OBS_SK=ghijkl TOKEN_HF=mnop", "OBS_AK=MASKED OBS_SK=MASKED TOKEN_HF=MASKED"},
        {"http_proxy=al:abc@proxy:8080", "http_proxy=al:MASKED@proxy:8080"},
        {"git clone https://0123456789abcd@host/a", "git clone https://MASKED@host/a"},
        {"数据库密码：abc 密钥=def", "数据库密码：MASKED 密钥=MASKED"},
        {"password:\n  abc\nlr: 3", "password:\n  MASKED\nlr: 3"},
        {" secret_key: |\n  a b\n  cd\n lr: 3", " secret_key: |\n  MASKED\n  MASKED\n lr: 3"},
        {"<password>a b</password>", "<password>MASKED</password>"},
        {"get(url, auth=('al', 'abc'))", "get(url, auth=('al', 'MASKED'))"},
        {"Incorrect API key provided: abcdef12.", "Incorrect API key provided: MASKED."},
        {"-----BEGIN PRIVATE KEY-----\nMIIE\nvQ==\n-----END", "-----BEGIN PRIVATE KEY-----\nMASKED\nMASKED\n-----END"},
    }));
    CHECK(withoutSecrets(text) == masked);
    CHECK(withoutSecrets(masked) == masked);
}

TEST_CASE("What only resembles a secret stays")
{
    const std::string text = GENERATE(
        "tokenizer_model=/m/tokenizer.model max_tokens=512 pad_token_id=0", "eos_token: </s>, bos_token='start'",
        "fim_pad_token .... <fim_pad>", "time per token: 0.5ms | token: 1e-3 | forward_pass=fused",
        "commit 0123456789abcdef0123456789abcdef01234567", "label_key: output", "PWD=/work OLDPWD=/",
        "hf_token=None use_auth_token=True --api_key $KEY", "WANDB_API_KEY= LR=3", R"(["HF_TOKEN=", "b"])",
        "--use-secret --lr 3", "password = input()", "sk-learn-baseline-of-the-week", "http://host:80/a@b",
        "token_ids=abcd token_acc=high top_k=many mask=causal", "secrets:\n  mount:\n    path: /a",
        "Password:\n iteration 1 | loss 2", "<pad_token>text</s>", "'authors': ['Al', 'Bo']", "api_key_file=/run/key",
        "moe_token_dispatcher_type=alltoall", "obsutil cp a obs://b -f; sort -k 2", "aws configure set region north");
    CHECK(withoutSecrets(text) == text);
}

TEST_CASE("Keys that differ by their shape alone still differ when masked")
{
    const std::string first = withoutSecrets("got hf_" + std::string(34, 'A'));
    CHECK(first.starts_with("got MASKED_"));
    CHECK(first != withoutSecrets("got hf_" + std::string(34, 'B')));
}

TEST_CASE("A setting's secret is known elsewhere, unless it could be a word or a number of the log")
{
    Config config;
    for (const char* secret : {"Tr0ub4dor", "test", "1234"}) {
        Setting value = Setting::fromText(secret, Origin::Log);
        maskSetting("db.password", value);
        CHECK(value.text == "MASKED");
        CHECK_FALSE(value.number);
        config.set(secret, value);
    }
    SecretMasker masker;
    masker.learn(config);
    std::string text = "refused Tr0ub4dor twice\ntest loss at 1234\n  value: test\n";
    masker.mask(text);
    CHECK(text == "refused MASKED twice\ntest loss at 1234\n  value: MASKED\n");
}
