// Each drawing is read back, and must prove its answer.
#include "common/drawn.h"
#include "problems/square_room/model.h"

namespace {

TEST(Explain, TheMarkedRoomsAreTheWinningPath) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const Grid rooms = square_room::varied_rooms(random, 1 + round % 12);
    const auto [start, count] = square_room::solve_from_every_room(rooms);
    const std::string text = square_room::explain({rooms}, false);
    SCOPED_TRACE(text);
    std::istringstream words = words_after(text, 1);
    std::map<int, int> path;
    for (int i = 0; i < rooms.size(); ++i) {
      const std::string word = next_word(words);
      const std::string number = std::to_string(rooms[i]);
      if (word == '[' + number + ']') path[rooms[i]] = i;
      ASSERT_TRUE(path.count(rooms[i]) == 1 || word == number);
    }
    ASSERT_EQ(static_cast<int>(path.size()), count);
    ASSERT_EQ(path.begin()->first, start);
    for (int room = start; room < start + count - 1; ++room) {
      EXPECT_TRUE(touch(rooms, path.at(room), path.at(room + 1)));
    }
  }
}

}  // namespace
