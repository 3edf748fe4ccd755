#include "core/model/guild_json.h"

namespace yunque {

namespace {

std::map<std::string, std::string> readMeanings(const JsonNode& node) {
    std::map<std::string, std::string> meanings;
    for (const JsonNode& member : node.members()) {
        meanings[member.key()] = member.text();
    }
    return meanings;
}

Requirement readRequirement(const JsonNode& node) {
    return {node["stat"].text(), node["class"].textOr(), node["least"].number()};
}

Snapshot readSnapshot(const JsonNode& node) {
    return {node["date"].text(), node["source"].textOr(), node["members"].texts(),
            node["packed"].texts(), node["columns"].texts()};
}

Json writeRequirement(const Requirement& requirement) {
    Json object{{"stat", requirement.stat}, {"least", jsonNumber(requirement.least)}};
    putUnlessEmpty(object, "class", requirement.classId);
    return object;
}

Json writeSnapshot(const Snapshot& snapshot) {
    Json object{{"date", snapshot.date}};
    putUnlessEmpty(object, "source", snapshot.source);
    putUnlessEmpty(object, "columns", snapshot.columns);
    putUnlessEmpty(object, "members", snapshot.members);
    putUnlessEmpty(object, "packed", snapshot.packed);
    return object;
}

} // namespace

GuildRecords readGuildRecords(const JsonNode& node) {
    GuildRecords records{.headings = readMeanings(node["headings"]),
                         .requirements = readEach(node["requirements"].elements(), readRequirement),
                         .history = readEach(node["history"].elements(), readSnapshot)};
    for (const JsonNode& column : node["values"].members()) {
        records.values[column.key()] = readMeanings(column);
    }
    return records;
}

Json writeGuildRecords(const GuildRecords& records) {
    Json object = Json::object();
    putUnlessEmpty(object, "headings", records.headings);
    putUnlessEmpty(object, "values", records.values);
    putUnlessEmpty(object, "requirements", writeEach(records.requirements, writeRequirement));
    putUnlessEmpty(object, "history", writeEach(records.history, writeSnapshot));
    return object;
}

} // namespace yunque
